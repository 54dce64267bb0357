import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { NameCount } from "../../api/types";
import { claimName } from "../../players/claimName";
import { NamePicker } from "../../players/NamePicker";
import { OwnerSelect } from "../../players/OwnerSelect";
import { useText } from "../../text/text";
import { ErrorNotice } from "../../ui/Notice";

export function WhoAreYou({ candidates }: { candidates: NameCount[] }) {
  const { t } = useText();
  const [owner, setOwner] = useState("");
  const claim = useMutation({ mutationFn: (name: string) => claimName(name, owner) });
  return (
    <section className="who stack">
      <h2>{t("web.start.who_title")}</h2>
      <p className="soft">{t("web.start.who_body")}</p>
      <OwnerSelect value={owner} onChange={setOwner} />
      <NamePicker likely={candidates} onChoose={claim.mutate} />
      <ErrorNotice error={claim.error} />
    </section>
  );
}
