import { lazy, type ReactNode, Suspense } from "react";
import { ApiError } from "../api/client";
import { useLoggedOut } from "../api/login";
import { useStatus } from "../api/queries";
import { useText } from "../text/text";
import { describeError } from "../ui/Notice";
import { Empty } from "../ui/states";

const LoginPage = lazy(() => import("../pages/login/LoginPage"));

/** Shows the login in place of the app, at the address that was asked for, so that there is no way back to keep. */
export function LoginGate({ children }: { children: ReactNode }) {
  const text = useText();
  const { error, isFetched } = useStatus();
  if (useLoggedOut()) {
    return (
      <Suspense>
        <LoginPage />
      </Suspense>
    );
  }
  if (error instanceof ApiError && error.status === 403) {
    return (
      <main>
        <Empty title={text.t("web.access.refused")} body={describeError(text, error)} />
      </main>
    );
  }
  return isFetched ? children : null;
}
