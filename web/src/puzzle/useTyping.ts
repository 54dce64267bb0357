import { useEffect, useState } from "react";

let typedInLastExercise = false;

/**
 * Whether the field for a move should take the focus. It keeps it from one exercise to the next: outside it, the first
 * letter of "h3" would take a hint, and that of "nf3" would skip.
 */
export function useTyping(): [boolean, () => void] {
  const [typing, setTyping] = useState(typedInLastExercise);
  useEffect(() => {
    typedInLastExercise = false;
  }, []);
  function noteTyping() {
    typedInLastExercise = true;
    setTyping(true);
  }
  return [typing, noteTyping];
}
