import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api, send } from "../api/client";
import { LIBRARY, useStatus } from "../api/queries";

/** An exercise must not change under the person who is solving it, nor be remembered once they have left. */
export const HELD_STILL = { staleTime: Infinity, gcTime: 0 };

export function useExercise(id: string, query: { player?: string; plain?: boolean }) {
  return useQuery({
    queryKey: ["exercise", id, query],
    queryFn: () => send(api.GET("/exercises/{id}", { params: { path: { id }, query } })),
    ...HELD_STILL,
  });
}

export function useToday(player: string | undefined) {
  return useQuery({
    queryKey: [LIBRARY, "today", player],
    queryFn: ({ signal }) => send(api.GET("/training/today", { params: { query: { player } }, signal })),
    gcTime: 0,
  });
}

/** Asks again whenever the library changes, for as long as there is nothing to solve. */
export function useRefetchWhile(empty: boolean, { refetch }: Pick<UseQueryResult, "refetch">): void {
  const revision = useStatus().data?.revision;
  const askAgain = useEffectEvent(() => void refetch({ cancelRefetch: false }));
  useEffect(() => {
    if (empty && revision !== undefined) askAgain();
  }, [empty, revision]);
}
