import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, send } from "../../api/client";
import type { Position } from "../../api/types";
import { useSettled } from "../../ui/useSettled";

export const ENGINE_LINES = 3;

/** Each search follows the one before, so that a first answer is quick and a move never waits long for the engine. */
const NODES = { glance: 30_000, look: 250_000, study: 1_200_000 };

/** False while the board is being run through, so that the engine is not asked about every position on the way. */
function useAtRest(position: Position): boolean {
  const key = JSON.stringify(position);
  return useSettled(key) === key;
}

function useEvaluation(position: Position, nodes: number, enabled: boolean) {
  const body = { position, lines: ENGINE_LINES, nodes };
  return useQuery({
    queryKey: ["evaluation", body],
    queryFn: ({ signal }) => send(api.POST("/engine/evaluation", { body, signal })),
    enabled,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}

const isAnswered = (query: { isSuccess: boolean; isPlaceholderData: boolean }) =>
  query.isSuccess && !query.isPlaceholderData;

export type LiveEngine = ReturnType<typeof useLiveEngine>;

/** The engine's lines for the position on the board, deepening for as long as it stays there. */
export function useLiveEngine(position: Position, enabled: boolean) {
  const wanted = useAtRest(position) && enabled;
  const glance = useEvaluation(position, NODES.glance, wanted);
  const look = useEvaluation(position, NODES.look, wanted && isAnswered(glance));
  const study = useEvaluation(position, NODES.study, wanted && isAnswered(look));

  const searches = [study, look, glance];
  const evaluation = enabled ? searches.find(isAnswered)?.data : undefined;
  const failed = searches.find((search) => search.error);
  return {
    evaluation,
    /** The last one known, which keeps the bar beside the board from flickering between moves. */
    latest: enabled ? (evaluation ?? glance.data) : undefined,
    thinking: !isAnswered(study) && !failed,
    failed,
  };
}

export function useThreat(position: Position, enabled: boolean) {
  const atRest = useAtRest(position);
  return useQuery({
    queryKey: ["threat", position],
    queryFn: ({ signal }) => send(api.POST("/engine/threat", { body: { position }, signal })),
    enabled: enabled && atRest,
    staleTime: Infinity,
  });
}
