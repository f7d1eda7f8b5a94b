// Runs the core's tasks, one at a time, in a worker of their own.

/** @import { Bytes } from "../page/frames.js" */
/** @import { ToWorker } from "../page/seam.js" */
/** @import { Program } from "./downloads.js" */
import { toast } from "../page/effects.js";
import { word } from "../page/notice.js";
import { packNews, packs } from "./downloads.js";
import { Thread } from "./thread.js";

/** @typedef {{ id: number, needs: string[], task?: Bytes, isRetry?: boolean }} Job */
/** @typedef {(message: ToWorker, file?: Bytes) => void} Reply */

export class Tasks {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {Thread | undefined} */
  #thread;
  /** The packs that the thread has. @type {Set<string>} */
  #provided = new Set();
  /** @type {() => Program | undefined} */
  #program;
  /** @type {Reply} */
  #reply;

  /**
   * @param {() => Program | undefined} program asked for when a task needs it, until it is there
   * @param {Reply} reply
   * @param {AbortSignal} signal ends all tasks
   */
  constructor(program, reply, signal) {
    this.#program = program;
    this.#reply = reply;
    packNews.addEventListener("arrived", () => this.#advance(), { signal });
    packNews.addEventListener("failed", () => this.#explainDelay(), { signal });
    signal.addEventListener("abort", () => this.#stop());
  }

  /** @type {(job: Job) => void} */
  add(job) {
    this.#waiting.push(job);
    this.#advance();
  }

  /** @type {(id: number) => void} */
  drop(id) {
    this.#waiting = this.#waiting.filter((job) => job.id !== id);
    // Without shared memory, a search can't be told to stop.
    if (this.#running?.id === id) this.#stop();
    this.#advance();
  }

  /** @returns {void} */
  #stop() {
    this.#thread?.stop();
    this.#thread = undefined;
    this.#running = undefined;
    this.#provided.clear();
  }

  /** @returns {void} */
  #advance() {
    const job = this.#waiting.find(({ needs }) => needs.every((name) => packs.has(name)));
    if (this.#running || !job) return;
    const program = this.#program();
    if (!program) return;
    this.#waiting = this.#waiting.filter((other) => other !== job);
    this.#running = job;
    this.#thread ??= new Thread(program, {
      receive: (message, answer) => {
        this.#running = undefined;
        if (message.kind === "answered") this.#reply(message, answer);
        this.#advance();
      },
      died: () => this.#recover(),
    });
    for (const name of job.needs.filter((name) => !this.#provided.has(name))) {
      this.#thread.send({ kind: "pack", name }, packs.get(name));
      this.#provided.add(name);
    }
    this.#thread.send({ kind: "run", id: job.id }, job.task);
  }

  /**
   * The death may be no fault of the task's, so it gets one more chance.
   * @returns {void}
   */
  #recover() {
    const job = this.#running;
    this.#stop();
    if (job?.isRetry) this.#reply({ kind: "taskFailed", id: job.id });
    else if (job) this.#waiting.unshift({ ...job, isRetry: true });
    this.#advance();
  }

  /** @returns {void} */
  #explainDelay() {
    if (!this.#running && this.#waiting.length > 0) toast(word("offline"));
  }
}
