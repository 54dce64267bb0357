import { useLocation } from "wouter";
import { useTitle } from "../../shell/useTitle";
import { useText } from "../../text/text";
import { trapName } from "../../text/traps";
import DrillCard from "./DrillCard";
import { useDrillQuery } from "./queries";
import { partUrl, trapUrl, useScope } from "./urls";

export function DrillPage({ id }: { id: string }) {
  const text = useText();
  const { t } = text;
  const [, navigate] = useLocation();
  const scope = useScope();
  const drill = useDrillQuery(id, scope.player).data;
  const title = t(drill?.trap ? "web.opening_drill.trap_title" : "web.opening_drill.line_title");
  useTitle(title);
  const back = drill?.trap ? trapUrl(drill.trap, scope) : partUrl("errors", scope);
  return (
    <DrillCard
      cardKey={id}
      player={scope.player}
      header={
        <>
          <h1>{title}</h1>
          <p className="soft">{drill?.trap ? trapName(text, drill.trap) : drill?.opening?.name}</p>
        </>
      }
      onward={{ skip: t("web.opening_drill.leave"), next: t("web.opening_drill.done"), run: () => navigate(back) }}
    />
  );
}
