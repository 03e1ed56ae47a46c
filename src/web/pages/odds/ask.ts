import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../../../core/problem.ts";
import { activeCampaign } from "../../state/campaign.ts";
import type { QUESTIONS } from "./questions.ts";
import type { Question, Reply } from "./worker.ts";

type Questions = typeof QUESTIONS;

/** How long a question that no one waits for may hold up the others. */
const GRACE_MS = 250;

interface Job {
  readonly question: Question;
  /** Absent once the asker has moved on. */
  onReply: ((reply: Reply) => void) | undefined;
}

export interface Answer<T> {
  /** The last answer stays until the next comes, so that the page does not jump. */
  readonly value: T | undefined;
  readonly problems: readonly Problem[] | undefined;
  readonly waiting: boolean;
}

const jobs = new Map<number, Job>();
let worker: Worker | undefined;
let lastId = 0;

/** The answer to a question about the active rules, worked out off the main thread. */
export function useAnswer<Kind extends keyof Questions>(
  kind: Kind,
  asked: Parameters<Questions[Kind]>[1],
): Answer<ReturnType<Questions[Kind]>> {
  const campaign = activeCampaign.value;
  const key = JSON.stringify([campaign, asked]);
  const [last, setLast] = useState<Reply & { key: string }>();
  useLayoutEffect(
    () => ask({ id: ++lastId, campaign, kind, asked }, (reply) => setLast({ ...reply, key })),
    [key],
  );
  const value = last?.value as ReturnType<Questions[Kind]> | undefined;
  return { value, problems: last?.problems, waiting: last?.key !== key };
}

/** Gives the function that withdraws the question. */
function ask(question: Question, onReply: Job["onReply"]): () => void {
  const job: Job = { question, onReply };
  jobs.set(question.id, job);
  started().postMessage(question);
  return () => {
    job.onReply = undefined;
    setTimeout(() => jobs.has(question.id) && restart(), GRACE_MS);
  };
}

/** The worker, which takes longer to start than to answer most questions. */
export function started(): Worker {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => settle(data);
    worker.onerror = ({ message = "their script did not load" }) => {
      const problems = [{ message: `The odds could not be worked out: ${message}.` }];
      for (const id of jobs.keys()) settle({ id, problems });
      restart();
    };
  }
  return worker;
}

function settle(reply: Reply): void {
  jobs.get(reply.id)?.onReply?.(reply);
  jobs.delete(reply.id);
}

/** A calculation cannot be interrupted, so its worker is ended and the rest are asked again. */
function restart(): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, { question, onReply }] of jobs) {
    if (onReply) started().postMessage(question);
    else jobs.delete(id);
  }
}
