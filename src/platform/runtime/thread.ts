import { createRequire } from "node:module";
import { constants, setPriority } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { codeOf, messageOf } from "./host-error.ts";

type Outcome<Answer> = { answer: Answer } | { error: { message: string; code: unknown } };

/** A worker that answers questions in the order asked. */
export class Thread<Question, Answer> {
  /** Settles only if the worker ends without having been closed. */
  readonly death: Promise<Error>;
  readonly #worker: Worker;
  readonly #waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void }[] = [];
  readonly #exited: Promise<void>;
  #failure: Error | undefined;
  #isClosing = false;

  /** `module` is a path under src/, without its ending, to a module that calls `answerQuestions`. */
  constructor(module: string) {
    this.#worker = new Worker(createRequire(import.meta.url).resolve(`#built/${module}`), {
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.#worker.on("message", (outcome: Outcome<Answer>) => {
      const asker = this.#waiting.shift();
      if ("answer" in outcome) asker?.resolve(outcome.answer);
      else asker?.reject(Object.assign(new Error(outcome.error.message), { code: outcome.error.code }));
    });
    this.#worker.on("error", (error) => {
      this.#failure = error;
    });
    this.#exited = new Promise<void>((resolve) => this.#worker.once("exit", () => resolve())).then(() => {
      this.#failure ??= new Error(`The ${module} thread has ended`);
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    });
    this.death = new Promise((resolve) => {
      void this.#exited.then(() => this.#isClosing || resolve(this.#failure as Error));
    });
  }

  get hasEnded(): boolean {
    return this.#failure !== undefined;
  }

  get backlog(): number {
    return this.#waiting.length;
  }

  ask(question: Question): Promise<Answer> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(question);
    });
  }

  /** Ends the worker once it has answered what it was asked. */
  close(): Promise<void> {
    this.#isClosing = true;
    this.#worker.postMessage(null);
    return this.#exited;
  }
}

/** A `Thread` that starts with its first question, and again if it has died. */
export class LazyThread<Question, Answer> {
  #thread: Thread<Question, Answer> | undefined;

  constructor(private readonly module: string) {}

  get backlog(): number {
    return this.#thread?.backlog ?? 0;
  }

  ask(question: Question): Promise<Answer> {
    if (!this.#thread || this.#thread.hasEnded) this.#thread = new Thread(this.module);
    return this.#thread.ask(question);
  }

  async close(): Promise<void> {
    await this.#thread?.close();
  }
}

/** The worker's side of a `Thread`. */
export function answerQuestions<Question, Answer>(
  answer: (question: Question) => Answer | Promise<Answer>,
  onClose?: () => void,
): void {
  // One at a time, as the asker matches answers to questions by their order.
  let latest = Promise.resolve();
  parentPort?.on("message", (question: Question | null) => {
    latest = latest.then(() => reply(question));
  });

  async function reply(question: Question | null): Promise<void> {
    if (question === null) {
      onClose?.();
      return parentPort?.close();
    }
    try {
      parentPort?.postMessage({ answer: await answer(question) });
    } catch (error) {
      parentPort?.postMessage({ error: { message: messageOf(error), code: codeOf(error) } });
    }
  }
}

/**
 * Lowers the priority of a worker whose work can wait. Only Linux gives a thread its own priority; elsewhere this would
 * slow the whole bot.
 */
export function lowerThreadPriority(): void {
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
}
