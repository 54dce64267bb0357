import { useStatus } from "../../api/queries";
import type { Review } from "../../api/types";
import { useText } from "../../text/text";
import { Button } from "../../ui/Button";
import { describeError, Notice } from "../../ui/Notice";
import { Busy } from "../../ui/states";
import type { AnalysisRequest } from "./useAnalysisRequest";

/** Says when the verdicts on show are not the last word, and why. */
export function AnalysisNote({ review, analysis }: { review: Review; analysis: AnalysisRequest }) {
  const text = useText();
  const { t } = text;
  const engineDown = useStatus().data?.engine.problem != null;
  const problem = analysis.error ? describeError(text, analysis.error) : review.failure && text.message(review.failure);

  if (problem)
    return <Notice action={<Button onClick={analysis.again}>{t("web.action.try_again")}</Button>}>{problem}</Notice>;
  if (!analysis.awaited) return null;
  if (engineDown) return <p className="small">{t("web.review.engine_down")}</p>;
  const stage = analysis.awaited === "deep" ? "deep" : review.analysis ? "provisional" : "first";
  return (
    <div className="small">
      <Busy>{t(`web.review.awaiting_${stage}`)}</Busy>
    </div>
  );
}
