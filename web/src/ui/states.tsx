import type { ReactNode } from "react";
import { useText } from "../text/text";
import { Button } from "./Button";
import { describeError } from "./Notice";

/** Two squares that trade places: something is under way. */
export function Busy({ children }: { children: ReactNode }) {
  return (
    <p className="busy" role="status">
      <span className="busy-mark" />
      <span>{children}</span>
    </p>
  );
}

export function Loading() {
  const { t } = useText();
  return (
    <div className="loading">
      <Busy>{t("web.state.loading")}</Busy>
    </div>
  );
}

interface EmptyProps {
  title: string;
  body: string;
  /** `h2` where the page has a heading of its own. */
  heading?: "h1" | "h2";
  /** What to do next. */
  children?: ReactNode;
}

export function Empty({ title, body, heading: Heading = "h1", children }: EmptyProps) {
  return (
    <div className="empty stack">
      <span className="empty-mark" />
      <Heading>{title}</Heading>
      <p className="soft">{body}</p>
      {children}
    </div>
  );
}

export function Failed({ error, onRetry, heading }: { error: unknown; onRetry: () => void; heading?: "h1" | "h2" }) {
  const text = useText();
  return (
    <Empty title={text.t("web.state.failed")} body={describeError(text, error)} heading={heading}>
      <Button tone="primary" onClick={() => onRetry()}>
        {text.t("web.action.try_again")}
      </Button>
    </Empty>
  );
}
