import type { ReactNode } from "react";
import { ApiError } from "../api/client";
import { type Text, useText } from "../text/text";
import { Button } from "./Button";
import { Icon } from "./Icon";

export function describeError(text: Text, error: unknown): string {
  if (!(error instanceof ApiError)) return text.t("web.error.unexpected");
  if (error.problem) return text.message({ ...error.problem, text: error.problem.detail });
  return error.status === null ? text.t("web.error.unreachable") : text.t("web.error.status", { status: error.status });
}

/** Something went wrong; `action` is the way on. */
export function Notice({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <div className="notice" role="alert">
      <Icon name="warning" />
      <p>{children}</p>
      {action}
    </div>
  );
}

/** Shows nothing while there is no error. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const text = useText();
  if (!error) return null;
  const action = onRetry && <Button onClick={() => onRetry()}>{text.t("web.action.try_again")}</Button>;
  return <Notice action={action}>{describeError(text, error)}</Notice>;
}
