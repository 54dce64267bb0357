import type { GameQuery } from "../../api/types";
import { oneOf, positiveInteger, withQuery } from "../../shell/urls";

export const PAGE_SIZE = 50;

export const TIME_CLASSES = ["ultra_bullet", "bullet", "blitz", "rapid", "classical", "daily"] as const;
export const COLORS = ["white", "black"] as const;
export const RESULTS = ["win", "draw", "loss"] as const;
export const SORTS = ["date", "opponent", "rating", "opening", "length", "accuracy", "errors"] as const;
export const ORDERS = ["desc", "asc"] as const;

export type Sort = (typeof SORTS)[number];
export type Order = (typeof ORDERS)[number];
export type Filters = Omit<GameQuery, "sort" | "order" | "offset" | "limit">;

/** All that the Games page shows by, and all that its address holds. */
export interface View {
  filters: Filters;
  sort: Sort;
  order: Order;
  page: number;
}

/** Words start at A; figures and dates at the greatest. */
export function naturalOrder(sort: Sort): Order {
  return sort === "opponent" || sort === "opening" ? "asc" : "desc";
}

export function readView(params: URLSearchParams): View {
  const text = (name: string) => params.get(name) || undefined;
  const day = (name: string) => text(name)?.match(/^\d{4}-\d\d-\d\d$/)?.[0];
  const sort = oneOf(SORTS, params.get("sort")) ?? "date";
  return {
    filters: {
      q: text("q"),
      player: text("player"),
      account: text("account"),
      from: day("from"),
      to: day("to"),
      time_class: oneOf(TIME_CLASSES, params.get("time_class")),
      color: oneOf(COLORS, params.get("color")),
      result: oneOf(RESULTS, params.get("result")),
      opening: text("opening"),
      opponent: text("opponent"),
    },
    sort,
    order: oneOf(ORDERS, params.get("order")) ?? naturalOrder(sort),
    page: positiveInteger(params.get("page")) ?? 1,
  };
}

export function viewUrl({ filters, sort, order, page }: View): string {
  return withQuery("/games", {
    ...filters,
    sort: sort === "date" ? undefined : sort,
    order: order === naturalOrder(sort) ? undefined : order,
    page: page === 1 ? undefined : page,
  });
}

export function viewQuery({ filters, sort, order, page }: View): GameQuery {
  return { ...filters, sort, order, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
}

export function countFilters(filters: Filters): number {
  return Object.values(filters).filter(Boolean).length;
}
