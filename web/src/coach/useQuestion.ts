import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";

/** A request to the coach. Leaving the page, or a new request, stops the model's work on it and forgets what was asked. */
export function useQuestion<Answer, Question = string>(
  ask: (question: Question, signal: AbortSignal) => Promise<Answer>,
) {
  const latest = useRef<AbortController>(undefined);
  useEffect(() => () => latest.current?.abort(), []);
  return useMutation({
    mutationFn: (question: Question) => {
      latest.current?.abort();
      latest.current = new AbortController();
      return ask(question, latest.current.signal);
    },
    gcTime: 0,
  });
}
