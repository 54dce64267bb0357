import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, byId, send } from "../../api/client";
import type { Profile, Review } from "../../api/types";

export type AnalysisRequest = ReturnType<typeof useAnalysisRequest>;

function lacksFinalAnalysis({ analysis }: Review): boolean {
  return analysis === null || analysis.provisional || analysis.profile === "imported";
}

/** Moves a game that is being looked at to the head of the queue, and asks for deeper analysis on demand. */
export function useAnalysisRequest(review: Review) {
  const { mutate, variables, error } = useMutation({
    mutationFn: (profile: Profile) => send(api.POST("/games/{id}/analysis", { ...byId(review.id), body: { profile } })),
  });

  // A game that has failed waits for a person to try again.
  const wanted = lacksFinalAnalysis(review) && review.failure === null;
  useEffect(() => {
    if (wanted) mutate("standard");
  }, [wanted, mutate]);

  const isDeep = review.analysis?.profile === "deep";
  const deepening = variables === "deep" && !isDeep && review.failure === null;
  const awaited: Profile | undefined = deepening ? "deep" : wanted ? "standard" : undefined;

  return {
    error,
    /** The analysis that is on its way. */
    awaited: error ? undefined : awaited,
    again: () => mutate(variables ?? "standard"),
    deepen: isDeep || (deepening && !error) ? undefined : () => mutate("deep"),
  };
}
