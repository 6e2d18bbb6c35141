// The processes that a test has started, as Linux shows them.
import { readdirSync, readFileSync } from 'node:fs';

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
