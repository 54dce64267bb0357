import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import { Icon, type IconName } from "./Icon";

interface Look {
  tone?: "plain" | "primary" | "danger";
  icon?: IconName;
}

export function Button({ tone, icon, children, ...rest }: Look & ComponentProps<"button">) {
  return (
    <button type="button" className="button" data-tone={tone} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: { icon: IconName; label: string } & ComponentProps<"button">) {
  return <Button className="button button-square" aria-label={label} title={label} {...rest} />;
}

export function LinkButton({ tone, icon, href, children }: Look & { href: string; children: ReactNode }) {
  return (
    <Link className="button" data-tone={tone} href={href}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
