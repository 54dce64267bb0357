import { useQuery } from "@tanstack/react-query";
import { api, byId, send } from "../../api/client";
import { LIBRARY } from "../../api/queries";
import type { components } from "../../api/schema";

type Schemas = components["schemas"];

export type Mailing = Schemas["Mailing"];
export type MailStatus = Schemas["MailStatus"];
export type Subscription = Schemas["MailSubscription"];

export function useMail() {
  return useQuery({ queryKey: [LIBRARY, "mail"], queryFn: () => send(api.GET("/mail")) });
}

export function changeMail(player: string, change: Partial<Subscription>) {
  return send(api.PATCH("/players/{id}/mail", { ...byId(player), body: change }));
}
