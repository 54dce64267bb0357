/**
 * Wraps `work` so that its runs never overlap and are `pauseMs` apart. Calls made meanwhile are
 * served by one further run, so the last call is never lost.
 */
export function paced(work: () => Promise<unknown>, pauseMs: number): () => void {
  let busy = false;
  let wanted = false;

  function rest() {
    setTimeout(() => {
      busy = false;
      if (wanted) run();
    }, pauseMs);
  }

  function run() {
    wanted = busy;
    if (busy) return;
    busy = true;
    work().then(rest, rest);
  }

  return run;
}
