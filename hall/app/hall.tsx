/** The hall's page. */
import { render, type VNode } from 'preact';
import { Home } from './home.js';
import { followLink, hall, isOnline, path, problem, start } from './session.js';
import { Visit } from './visit.js';

function App(): VNode {
  const code = /^\/join\/([^/]+)/.exec(path.value)?.[1].toUpperCase();
  return (
    <>
      <header>
        <a href="/" onClick={followLink}>
          The hall
        </a>
        <span class="warning" role="status">
          {!isOnline.value && 'Reconnecting…'}
        </span>
      </header>
      {hall.value && (code ? <Visit key={code} hall={hall.value} code={code} /> : <Home hall={hall.value} />)}
      {problem.value && (
        <div class="problem" role="alert">
          <span>{problem.value}</span>
          <button onClick={() => (problem.value = '')}>Close</button>
        </div>
      )}
    </>
  );
}

render(<App />, document.getElementById('app')!);
void start();
