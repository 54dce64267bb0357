import { type ReactNode, useEffect, useRef, useState } from "react";
import { SourceLabel } from "../../../coach/SourceLabel";
import { useText } from "../../../text/text";
import { Notice } from "../../../ui/Notice";
import { clockText } from "./parts";
import { type LessonVideo, type ScriptLine, useFileUrl } from "./queries";

/** A seek lands on the frame at or before its time, which must not be the last of the sentence before. */
const SEEK_MARGIN = 0.05;

function Script({ lines, time, onSeek }: { lines: ScriptLine[]; time: number; onSeek: (time: number) => void }) {
  const { t } = useText();
  const list = useRef<HTMLDivElement>(null);
  const current = lines.filter(({ start }) => start <= time).at(-1);
  useEffect(() => {
    // Only the list scrolls: on a phone, the page must stay at the video.
    const line = current && list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (line && list.current) list.current.scrollTop = line.offsetTop - list.current.clientHeight / 3;
  }, [current]);

  return (
    <div className="lesson-script" ref={list}>
      {[...new Set(lines.map(({ chapter }) => chapter))].map((chapter) => (
        <div key={chapter} data-chapter={chapter}>
          <h3>{t(`lesson.chapter.${chapter}`)}</h3>
          {lines
            .filter((line) => line.chapter === chapter)
            .map((line) => (
              <button key={line.start} type="button" aria-current={line === current} onClick={() => onSeek(line.start)}>
                <span className="soft">{clockText(line.start)}</span>
                <span>{line.text}</span>
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}

interface Props {
  id: string;
  title: string;
  video: LessonVideo;
  script: ScriptLine[];
  /** Goes under the video. */
  children: ReactNode;
}

/** The video, beside a script that follows it and can be clicked to seek. */
export function Screening({ id, title, video, script, children }: Props) {
  const { t } = useText();
  const player = useRef<HTMLVideoElement>(null);
  const [time, setTime] = useState(0);
  const [broken, setBroken] = useState(false);
  const source = useFileUrl(id, "video", video);
  const subtitles = useFileUrl(id, "subtitles", video);

  function seek(start: number) {
    if (player.current) player.current.currentTime = start + SEEK_MARGIN;
  }

  return (
    <div className="lesson-stage">
      <div className="stack">
        <video
          ref={player}
          src={source}
          aria-label={title}
          controls
          playsInline
          preload="auto"
          onTimeUpdate={(event) => setTime(event.currentTarget.currentTime)}
          onError={() => setBroken(true)}
        >
          <track kind="captions" src={subtitles} srcLang={video.language} label={t("web.lesson.subtitles")} />
        </video>
        {broken && <Notice>{t("web.lesson.cannot_play")}</Notice>}
        {children}
      </div>
      <section className="lesson-side">
        <div className="row">
          <h2>{t("web.lesson.script")}</h2>
          <SourceLabel source={video.source} />
        </div>
        <Script lines={script} time={time} onSeek={seek} />
      </section>
    </div>
  );
}
