// Loaded into the bot before it starts. While its folder has a file named for a fault, that fault is in force.
import { existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";

const { postMessage } = Worker.prototype;
const lines = new WeakMap();

function threadFor(question) {
  if (question?.view) return "computer";
  return ["tiles", "table", "chart"].includes(question?.kind) ? "pictures" : undefined;
}

function strikes(fault) {
  if (!existsSync(fault)) return false;
  writeFileSync(`${fault}.struck`, "");
  return true;
}

async function pass(worker, thread, question) {
  if (strikes(`${thread}-dies`)) return worker.terminate();
  while (strikes(`${thread}-hangs`)) await sleep(20);
  postMessage.call(worker, question);
}

Worker.prototype.postMessage = function (question) {
  const thread = threadFor(question);
  if (!thread) return postMessage.call(this, question);
  // A worker's answers are matched to its questions by their order.
  const ahead = lines.get(this) ?? Promise.resolve();
  lines.set(
    this,
    ahead.then(() => pass(this, thread, question)),
  );
};
