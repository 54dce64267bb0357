import "./coach.css";
import type { components } from "../api/schema";
import { SourceLabel } from "./SourceLabel";

type Answer = Pick<components["schemas"]["ReportAnswer"], "source" | "text" | "model" | "notice">;

/** The model's part of an answer, or why there is none. */
export function ModelText({ answer: { source, text, model, notice } }: { answer: Answer }) {
  return (
    <>
      {source === "model" && (
        <p className="model-text">
          {text} <SourceLabel source="model" />
        </p>
      )}
      {notice && model !== "other_language" && <p className="soft small">{notice.text}</p>}
    </>
  );
}
