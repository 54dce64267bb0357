import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ApiError, api, byId, send } from "../../api/client";
import { refreshLibrary } from "../../api/queries";
import type { LineMove } from "../../api/types";
import { playSound } from "../../board/sounds";
import { useMoveEntry } from "../../board/useMoveEntry";
import { type Exercise, rememberExercise, type Step } from "./queries";

export type LineName = "played" | "error" | "best" | "answer";

export interface Variation {
  from: string;
  moves: LineMove[];
}

interface View {
  line: LineName;
  step: number;
}

const CONFLICT = 409;

function linesOf({ fen, moves, fault }: Exercise, answer?: Variation): Record<LineName, Variation> {
  const from = fault?.fen ?? fen;
  return {
    played: { from: fen, moves },
    error: { from, moves: fault?.explanations.why_bad?.line ?? [] },
    best: { from, moves: fault?.explanations.why_best?.line ?? [] },
    answer: answer ?? { from, moves: [] },
  };
}

/** A failure opens on the position that its explanation is about. */
function firstView({ moves, fault, finish }: Exercise): View {
  const whyBad = fault?.explanations.why_bad;
  if (whyBad && finish === "spoiled") return { line: "error", step: Math.max(1, whyBad.at) };
  if (fault && (finish === "spoiled" || finish === "gave_up")) return { line: "best", step: 0 };
  return { line: "played", step: moves.length };
}

export type Play = ReturnType<typeof usePlay>;

/** Sends the player's steps to the server, which holds the exercise, and keeps track of what the board shows. */
export function usePlay(exercise: Exercise) {
  const { id, revision } = exercise;
  const [chosen, choose] = useState<View & { revision: number }>();
  const [answer, setAnswer] = useState<Variation>();

  const request = useMutation({
    mutationFn: ({ body }: { body: Step; move?: LineMove }) =>
      send(api.POST("/endgames/exercises/{id}/steps", { ...byId(id), body })),
    onSuccess: (next) => {
      rememberExercise(next);
      if (next.finish) playSound(next.fault ? "wrong" : "right");
    },
    onError: () => void refreshLibrary(),
  });

  function take(action: Step["action"], move?: LineMove) {
    choose(undefined);
    request.mutate({ body: { revision, action, move: move?.uci }, move });
  }

  const isForThisBoard = request.variables?.body.revision === revision;
  const waiting = request.isPending && isForThisBoard;
  const isConflict = request.error instanceof ApiError && request.error.status === CONFLICT;
  const lines = linesOf(exercise, answer);
  const view = chosen?.revision === revision ? chosen : firstView(exercise);
  const line = lines[view.line];
  const shown = (waiting && request.variables?.move) || line.moves[view.step - 1];
  const present = exercise.moves.at(-1)?.fen ?? exercise.fen;
  const open = !exercise.finish && !waiting;

  return {
    lines,
    view,
    waiting,
    /** The move on the board, if any. */
    shown,
    fen: shown?.fen ?? line.from,
    entry: useMoveEntry(present, exercise.variant, (move) => take("move", move)),
    /** Whether a step may be taken. */
    open,
    /** Whether the board shows the position to move in. */
    atTurn: open && view.line === "played" && view.step === exercise.moves.length,
    /** A step whose reply was lost, but which arrived, is no error. */
    error: isForThisBoard || isConflict ? request.error : null,

    take,
    /** Sends a step again as it was, so that it counts once. */
    resend: isConflict ? undefined : () => request.variables && request.mutate(request.variables),
    /** Puts a line of an answer to a question on the board. */
    explore: (variation: Variation, step: number) => {
      setAnswer(variation);
      choose({ revision, line: "answer", step });
    },
    stopExploring: () => choose(undefined),
    show: (name: LineName, step: number) =>
      choose({ revision, line: name, step: Math.max(0, Math.min(step, lines[name].moves.length)) }),
  };
}
