import { button, heading } from "./support/actions";
import { expect, test } from "./support/test";

/** Far longer than a video takes, even under a sanitizer. */
const MAKING_MS = 240_000;

test("a lesson's video is made in the background, plays, and seeks by its script", async ({ page, library }) => {
  test.setTimeout(MAKING_MS + 60_000);
  await library.add("repeated-error");
  await expect.poll(async () => (await library.status()).analysis.done).toBe(4);

  await page.goto("/openings/lessons");
  await expect(page.getByText("Played in 3 of 3 games with this position.")).toBeVisible();
  await button(page, "Make the video").first().click();
  await expect(heading(page, /^Better than 2…\s+Qh4/)).toBeVisible();
  await expect(page.getByRole("main").getByRole("progressbar")).toBeVisible();
  await page.reload();

  const video = page.locator("video");
  await expect(video).toBeInViewport({ ratio: 1, timeout: MAKING_MS });
  const state = () =>
    video.evaluate(({ duration, currentTime, videoWidth }: HTMLVideoElement) => ({
      duration,
      currentTime,
      videoWidth,
    }));
  await expect.poll(async () => (await state()).videoWidth).toBe(1280);
  expect((await state()).duration).toBeGreaterThan(60);
  expect((await state()).duration).toBeLessThan(180);

  const punishment = button(page, /White answers Nxh4/);
  await punishment.click();
  await expect(punishment).toHaveAttribute("aria-current", "true");
  const { currentTime } = await state();
  expect(currentTime).toBeGreaterThan(20);
  const subtitle = () =>
    video.evaluate(({ textTracks: [track] }: HTMLVideoElement) => {
      if (track) track.mode = "showing";
      return (track?.activeCues?.[0] as VTTCue | undefined)?.text;
    });
  await expect.poll(subtitle).toBe("White answers Nxh4.");
  await video.evaluate((element: HTMLVideoElement) => element.play());
  await expect.poll(async () => (await state()).currentTime).toBeGreaterThan(currentTime + 0.3);

  await button(page, "Delete the video").click();
  await expect(button(page, "Make the video")).toBeVisible();
});
