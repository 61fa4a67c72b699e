import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Hall } from '../client/index.js';
import { NameField, submitting } from './fields.js';
import { NewTable } from './new-table.js';
import { enter, go, useAnswer, useWork } from './session.js';
import { YourGames } from './your-games.js';

function Join({ hall }: { hall: Hall }): VNode {
  const [isBusy, run] = useWork();
  const join = (fields: FormData): void => {
    const typed = String(fields.get('code')).trim();
    const code = /join\/(\w+)/.exec(typed)?.[1] ?? typed.replace(/\W/g, '');
    if (code === typed.replace(/\W/g, '') && code.length > 8) run(() => hall.claim(typed).then(enter));
    else if (code) go(`/join/${code.toUpperCase()}`);
  };
  return (
    <form class="card" onSubmit={submitting(join)}>
      <h2>Join a table</h2>
      <div class="row end">
        <label class="field grow">
          Its code, or the four words from your other device
          <input name="code" required autocomplete="off" autocapitalize="none" spellcheck={false} />
        </label>
        <button disabled={isBusy}>Join</button>
      </div>
    </form>
  );
}

function Tally({ hall }: { hall: Hall }): VNode | null {
  const tallies = useAnswer(() => hall.tally(), []);
  if (!tallies?.length) return null;
  return (
    <section class="card">
      <h2>Played here</h2>
      <table>
        <thead>
          <tr>
            {['Game', 'Finished', 'Wins by seat', 'No winner', 'Mean rounds'].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tallies.map(({ name, finished, wins, draws, meanRounds }) => (
            <tr>
              <th scope="row">{name}</th>
              <td>{finished}</td>
              <td>{wins.join(', ')}</td>
              <td>{draws}</td>
              <td>{Math.round(meanRounds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Home({ hall }: { hall: Hall }): VNode {
  useEffect(() => void (document.title = 'The hall'), []);
  return (
    <main class="narrow">
      <h1>Play a game</h1>
      <NameField />
      <YourGames hall={hall} />
      <NewTable hall={hall} />
      <Join hall={hall} />
      <Tally hall={hall} />
    </main>
  );
}
