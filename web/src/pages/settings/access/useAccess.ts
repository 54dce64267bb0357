import { useQuery } from "@tanstack/react-query";
import { api, send } from "../../../api/client";
import { LIBRARY } from "../../../api/queries";

export function useAccess() {
  return useQuery({ queryKey: [LIBRARY, "access"], queryFn: () => send(api.GET("/access")) });
}
