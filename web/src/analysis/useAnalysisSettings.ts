import { useMutation } from "@tanstack/react-query";
import { api, send } from "../api/client";
import { queryClient, STATUS_KEY } from "../api/queries";

export function useAnalysisSettings() {
  return useMutation({
    mutationFn: (body: { paused?: boolean; jobs?: number }) => send(api.PATCH("/analysis", { body })),
    onSuccess: (status) => queryClient.setQueryData(STATUS_KEY, status),
  });
}
