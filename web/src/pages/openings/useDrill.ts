import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, byId, send } from "../../api/client";
import type { LineMove } from "../../api/types";
import { continued } from "../../board/lines";
import { turnOf } from "../../board/rules";
import { useMoveEntry } from "../../board/useMoveEntry";
import { fenAfter } from "./lines";
import type { Drill, DrillResult } from "./types";

export type LineName = "attempt" | "solution";

/** Time to see one move land before the next. */
const PACE_MS = 500;

function goesOn({ verdict, solution }: DrillResult): boolean {
  return verdict === "best" && solution === null;
}

function linesOf(result: DrillResult | undefined): Record<LineName, LineMove[]> {
  return {
    attempt: continued(result?.explanations.why_bad?.line ?? [], result?.line ?? []),
    solution: result?.solution ?? [],
  };
}

export function startsSolution({ line, solution }: DrillResult): boolean {
  return solution !== null && (line.length === 0 || line[0]?.uci === solution[0]?.uci);
}

export type Sitting = ReturnType<typeof useDrill>;

/** One sitting at a drill: the known line from move one, and then the moves that the server judges. */
export function useDrill(id: string, drill: Drill, player: string | undefined) {
  const [sitting] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  /** The drill's line, and the right moves found so far with their replies. */
  const [script, setScript] = useState(drill.line);
  const [plies, setPlies] = useState(0);
  /** A move off the known line. It is no error, and is taken back. */
  const [stray, setStray] = useState<{ move: LineMove; plies: number; shown: boolean }>();
  const [view, setView] = useState<{ line: LineName; step: number; replyDue?: boolean }>();

  const attempt = useMutation({
    mutationFn: (move: LineMove | null) => {
      const body = { id: sitting, player, step: (script.length - drill.line.length) / 2, move: move?.uci ?? null };
      return send(api.POST("/openings/drills/{id}/attempts", { ...byId(id), body }));
    },
    onSuccess: (answer) => {
      if (goesOn(answer)) {
        setScript([...script, ...answer.line]);
        setPlies(script.length + 1);
      } else {
        const replyDue = answer.solution === null && answer.line.length > 1;
        setView({ line: startsSolution(answer) ? "solution" : "attempt", step: 1, replyDue });
      }
    },
  });

  const fen = fenAfter(script, plies);
  const known = script[plies];
  const opponentMoves = turnOf(fen).color !== drill.color;
  const result = attempt.data && !goesOn(attempt.data) ? attempt.data : undefined;
  const lines = linesOf(result);

  useEffect(() => {
    if (!opponentMoves && !stray?.shown && !view?.replyDue) return;
    const timer = setTimeout(() => {
      if (opponentMoves) setPlies(plies + 1);
      if (stray?.shown) setStray({ ...stray, shown: false });
      if (view?.replyDue) setView({ line: "attempt", step: 2 });
    }, PACE_MS);
    return () => clearTimeout(timer);
  }, [opponentMoves, plies, stray, view]);

  function retry() {
    setView(undefined);
    attempt.reset();
  }

  /** Null gives up. */
  function submit(move: LineMove | null) {
    setView(undefined);
    attempt.mutate(move);
  }

  const entry = useMoveEntry(fen, "standard", (move) => {
    if (!known) submit(move);
    else if (move.uci === known.uci) setPlies(plies + 1);
    else setStray({ move, plies, shown: true });
  });

  const tried = attempt.isPending ? attempt.variables : view && lines[view.line][view.step - 1];
  const strayed = stray?.plies === plies;

  return {
    fen,
    result,
    lines,
    view,
    entry,
    error: attempt.error,
    judging: attempt.isPending,
    /** The moves on the board, up to the position that is being solved. */
    played: script.slice(0, plies),
    /** Whether the known line is still being played. */
    rehearsing: plies < drill.line.length,
    strayed,
    /** The next move of the known line. One's own line is first asked from memory. */
    prompt: !opponentMoves && (strayed || drill.task !== "mend") ? known : undefined,
    /** Whether a move has been found, and another is wanted. */
    underWay: script.length > drill.line.length,
    open: !opponentMoves && !stray?.shown && !attempt.isPending && !result,
    finished: result?.solution != null,
    /** The last move on the board. */
    shown: (stray?.shown ? stray.move : tried) ?? script[plies - 1],

    retry,
    submit,
    resend: () => attempt.mutate(attempt.variables ?? null),
    skipAhead: () => setPlies(script.length),
    show: (line: LineName, step: number) => setView({ line, step: Math.max(0, Math.min(step, lines[line].length)) }),
  };
}
