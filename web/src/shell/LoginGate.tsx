import { lazy, type ReactNode, Suspense } from "react";
import { useLoggedOut } from "../api/login";
import { useStatus } from "../api/queries";

const LoginPage = lazy(() => import("../pages/login/LoginPage"));

/** Shows the login in place of the app, at the address that was asked for, so that there is no way back to keep. */
export function LoginGate({ children }: { children: ReactNode }) {
  const { isFetched } = useStatus();
  if (useLoggedOut()) {
    return (
      <Suspense>
        <LoginPage />
      </Suspense>
    );
  }
  return isFetched ? children : null;
}
