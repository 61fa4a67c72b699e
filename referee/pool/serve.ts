/** The worker's side of the pool. */
import { CompileError, type Diagnostic } from '../../compiler/index.js';
import { SharedTickets, type Tickets } from './tickets.js';

export interface Task<Input> {
  readonly input: Input;
  readonly total: number;
  readonly counters: Int32Array;
}

/** An error loses its class and its fields between threads, so it travels as data. */
export interface Thrown {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
  readonly diagnostics?: readonly Diagnostic[];
}

export type Reply<Part> = { readonly part: Part } | { readonly thrown: Thrown };

/** Makes a worker's default export from a function that works until its tickets run out. */
export function serve<Input, Part>(
  work: (input: Input, tickets: Tickets) => Promise<Part>,
): (task: Task<Input>) => Promise<Reply<Part>> {
  return async ({ input, total, counters }) => {
    try {
      return { part: await work(input, new SharedTickets(total, counters)) };
    } catch (error) {
      const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
      const diagnostics = error instanceof CompileError ? error.diagnostics : undefined;
      return { thrown: { name, message, stack, diagnostics } };
    }
  };
}
