import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, send } from "../../api/client";
import { LIBRARY } from "../../api/queries";
import type { Scope } from "../../scope/scope";

export function useTree(query: Scope & { line?: string; limit: number }) {
  return useQuery({
    queryKey: [LIBRARY, "opening-tree", query],
    queryFn: ({ signal }) => send(api.GET("/openings/tree", { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}

export function useOpeningTable(query: Scope) {
  return useQuery({
    queryKey: [LIBRARY, "opening-table", query],
    queryFn: ({ signal }) => send(api.GET("/openings/table", { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}

export function useRepeatedErrors(query: Scope & { limit: number }) {
  return useQuery({
    queryKey: [LIBRARY, "repeated-errors", query],
    queryFn: ({ signal }) => send(api.GET("/openings/errors", { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}

export function useTraps(query: Scope) {
  return useQuery({
    queryKey: [LIBRARY, "traps", query],
    queryFn: ({ signal }) => send(api.GET("/openings/traps", { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}

export function useTrap(id: string, query: Scope & { limit: number }) {
  return useQuery({
    queryKey: [LIBRARY, "trap", id, query],
    queryFn: ({ signal }) => send(api.GET("/openings/traps/{id}", { params: { path: { id }, query }, signal })),
    placeholderData: (previous) => (previous?.id === id ? previous : undefined),
  });
}

/** Not a library query: a drill must not change under the person who is playing it. */
export function useDrillQuery(id: string, player: string | undefined) {
  return useQuery({
    queryKey: ["opening-drill", id, player],
    queryFn: () => send(api.GET("/openings/drills/{id}", { params: { path: { id }, query: { player } } })),
    staleTime: Infinity,
    gcTime: 0,
  });
}
