import "./tools.css";
import { useState } from "react";
import type { Review } from "../../api/types";
import { useShortcuts } from "../../shell/shortcuts";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { NoteDialog } from "./NoteDialog";
import type { Navigation } from "./useNavigation";

export type ToolState = ReturnType<typeof useTools>;

/** The engine comes on by itself for the user's own line, which has no other verdict; turning it off ends that line. */
export function useTools({ cursor, goTo }: Navigation) {
  const [engineChosen, setEngineChosen] = useState(false);
  const [threat, setThreat] = useState(false);
  const exploring = cursor.branch?.name === "own";
  const engine = engineChosen || exploring;
  return {
    engine,
    threat,
    toggleThreat: () => setThreat(!threat),
    toggleEngine() {
      setEngineChosen(!engine);
      if (exploring) goTo(cursor.ply);
    },
  };
}

export function Tools({ review, ply, tools }: { review: Review; ply: number; tools: ToolState }) {
  const { t } = useText();
  const [noting, setNoting] = useState(false);
  useShortcuts([
    { key: "e", name: "web.engine.toggle", run: tools.toggleEngine },
    { key: "t", name: "web.threat.title", run: tools.toggleThreat },
    { key: "c", name: "web.note.write", run: () => setNoting(true) },
  ]);
  return (
    <div className="tools">
      <Button aria-pressed={tools.engine} title={t("web.engine.toggle")} onClick={tools.toggleEngine}>
        {t("web.engine.title")}
      </Button>
      <Button aria-pressed={tools.threat} title={t("web.threat.title")} onClick={tools.toggleThreat}>
        {t("web.threat.toggle")}
      </Button>
      <Button aria-haspopup="dialog" title={t("web.note.write")} onClick={() => setNoting(true)}>
        {t("web.note.title")}
      </Button>
      {noting && <NoteDialog review={review} ply={ply} onClose={() => setNoting(false)} />}
    </div>
  );
}
