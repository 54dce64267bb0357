import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, apiUrl, send } from "../../../api/client";
import { LIBRARY } from "../../../api/queries";
import type { components } from "../../../api/schema";
import { withQuery } from "../../../shell/urls";
import { useText } from "../../../text/text";
import { useScope } from "../urls";

type Schemas = components["schemas"];
export type Lesson = Schemas["Lesson"];
export type LessonVideo = Schemas["LessonVideo"];
export type ScriptLine = Schemas["ScriptLine"];
export type VideoJob = Schemas["VideoJob"];

const LESSONS = [LIBRARY, "lessons"];
const PROGRESS_MS = 700;

/** Whose lessons, and the language of their videos. */
function useAudience() {
  const { player, name } = useScope();
  return { player, name, lang: useText().language };
}

export function isUnderWay(job: VideoJob | null | undefined): boolean {
  return job != null && job.failure === null;
}

export function useLessons() {
  const query = useAudience();
  return useQuery({
    queryKey: [...LESSONS, query],
    queryFn: ({ signal }) => send(api.GET("/lessons", { params: { query }, signal })),
  });
}

export function useLesson(id: string) {
  const query = useAudience();
  return useQuery({
    queryKey: [...LESSONS, query, id],
    queryFn: ({ signal }) => send(api.GET("/lessons/{id}", { params: { path: { id }, query }, signal })),
  });
}

/** The lesson's job as it stands. While it runs only the job is asked for, and the lesson again when it has ended. */
export function useJob(lesson: Lesson): VideoJob | null {
  const client = useQueryClient();
  const params = { path: { id: lesson.id }, query: useAudience() };
  const running = isUnderWay(lesson.job);
  const { data, dataUpdatedAt } = useQuery({
    queryKey: ["lesson-job", params],
    queryFn: ({ signal }) => send(api.GET("/lessons/{id}/job", { params, signal })),
    enabled: running,
    refetchInterval: PROGRESS_MS,
    staleTime: 0,
    gcTime: 0,
  });
  const endedAt = running && data && !isUnderWay(data.job) ? dataUpdatedAt : undefined;
  useEffect(() => {
    if (endedAt) client.invalidateQueries({ queryKey: LESSONS }, { cancelRefetch: false });
  }, [endedAt, client]);
  return running && data && isUnderWay(data.job) ? data.job : lesson.job;
}

/** What can be done about a lesson's video. */
export function useVideoAction(id: string) {
  const client = useQueryClient();
  const params = { path: { id }, query: useAudience() };
  return useMutation({
    async mutationFn(action: "make" | "call_off" | "remove") {
      if (action === "make") await send(api.POST("/lessons/{id}/job", { params }));
      else if (action === "call_off") await send(api.DELETE("/lessons/{id}/job", { params }));
      else await send(api.DELETE("/lessons/{id}/video", { params }));
    },
    onSuccess: () => client.invalidateQueries({ queryKey: LESSONS }),
  });
}

export function useFileUrl(id: string, file: "video" | "subtitles", { version }: LessonVideo): string {
  return apiUrl(withQuery(`/lessons/${encodeURIComponent(id)}/${file}`, { ...useAudience(), version }));
}
