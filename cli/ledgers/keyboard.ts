import { createInterface, type Interface } from 'node:readline';
import { printable } from '../../compiler/index.js';
import { GameError, type Action, type Seat } from '../../runtime/index.js';
import type { Prompt, Table } from '../../match/index.js';
import { pictureOf } from '../../ui/index.js';

const HINT = 'Type an action, "help" to list them, "say" and some words, or "quit".';
const QUIT = /^(quit|exit)$/i;

/** The person has quit, or the input has ended. */
export class Leaving extends Error {}

/** The seats that are played by typing. */
export class Keyboard {
  private reader: Interface | undefined;
  private lines: AsyncIterator<string> | undefined;

  constructor(
    private readonly table: Table,
    private readonly show: (text: string) => void,
  ) {}

  async ask({ seat, actions }: Prompt): Promise<Action> {
    const { game, state } = this.table;
    const view = game.view(state, seat);
    this.show(`\n${pictureOf(game, view)}`);
    if (view.question) this.show(printable(view.question.prompt ?? `Answer with "${view.question.name}".`));
    if (!this.reader) this.show(HINT);
    for (;;) {
      const text = await this.readLine(`${printable(state.names[seat])}> `);
      if (text === '') continue;
      let action: Action;
      try {
        action = game.parseAction(state, seat, text);
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        await this.obey(text, seat, actions, error.message);
        continue;
      }
      if (await this.confirms(seat, action)) return action;
    }
  }

  close(): void {
    this.reader?.close();
  }

  private async confirms(seat: Seat, action: Action): Promise<boolean> {
    const { game, state } = this.table;
    const warning = game.warning(state, seat, action);
    if (warning === null) return true;
    this.show(printable(warning));
    for (;;) {
      const answer = await this.readLine(`Play ${printable(game.formatAction(action))} anyway? [y/N] `);
      if (QUIT.test(answer)) throw new Leaving();
      if (/^(y|yes|n|no|)$/i.test(answer)) return /^y/i.test(answer);
    }
  }

  /** These words come second, so that a game may have an action of the same name. */
  private async obey(text: string, seat: Seat, actions: readonly Action[], refusal: string): Promise<void> {
    const { table } = this;
    if (QUIT.test(text)) throw new Leaving();
    if (/^(help|\?)$/i.test(text)) this.show(`${actions.map(table.game.formatAction).join('; ')}\n${HINT}`);
    else if (/^say\s/i.test(text))
      await table.say(seat, text.slice(4).trim()).catch((error: Error) => this.show(error.message));
    else this.show(refusal);
  }

  private async readLine(prompt: string): Promise<string> {
    const isTyped = process.stdin.isTTY === true;
    // The terminal edits the line by itself, and so Ctrl-C still stops a bot that is thinking.
    this.reader ??= createInterface({ input: process.stdin, terminal: false });
    this.lines ??= this.reader[Symbol.asyncIterator]();
    if (isTyped) process.stderr.write(prompt);
    const next = await this.lines.next();
    if (next.done) throw new Leaving();
    if (!isTyped) this.show(prompt + next.value);
    return next.value.trim();
  }
}
