// The processes that a test has started, as Linux shows them.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Empty once the process has gone. */
export function about(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of `stat` after the name: the state is at 0, the parent at 1. */
export function stat(pid) {
  return about(pid, 'stat').split(') ').at(-1).split(' ');
}

export function isRunning(pid) {
  return !['', 'Z', 'X'].includes(stat(pid)[0]);
}

/** A process, then all its descendants, each after its parent. */
export function family(pid) {
  const all = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const parents = all.map((other) => [Number(other), Number(stat(other)[1])]);
  const line = (head) => [head, ...parents.filter(([, p]) => p === head).flatMap(([c]) => line(c))];
  return line(pid);
}

export function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** The memory of the processes in MiB, with shared pages counted once (PSS). */
export function memory(pids) {
  const kib = (pid) => Number(/^Pss:\s+(\d+)/m.exec(about(pid, 'smaps_rollup'))?.[1] ?? 0);
  return sum(pids.map(kib)) / 1024;
}

/** The milliseconds of CPU time that the processes use in the next `seconds`. */
export async function cpuTimeIn(seconds, pids) {
  const threads = (pid) => (isRunning(pid) ? readdirSync(`/proc/${pid}/task`) : []);
  const files = () =>
    pids.flatMap((pid) => threads(pid).map((id) => [pid, `task/${id}/schedstat`]));
  // `stat` counts in hundredths of a second, which is too coarse for an idle app.
  const read = () => new Map(files().map((file) => [file[1], parseInt(about(...file)) || 0]));
  const before = read();
  await sleep(seconds * 1000);
  return sum([...read()].map(([thread, ns]) => ns - (before.get(thread) ?? 0))) / 1e6;
}
