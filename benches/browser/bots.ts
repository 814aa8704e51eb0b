// The master in the browser's worker. Both builds are given the same decisions.

import { overhearGames, rethink } from "../../tests/e2e/support/worker";
import { quantile, report, test } from "./support";

/** The scalar build is slow, so it is given only the first ones. */
const SCALAR_DECISIONS = 100;

test("the master", async ({ page }) => {
  await overhearGames(page, "大师", 20);
  const times = ({ answers }: Awaited<ReturnType<typeof rethink>>) => answers.map((it) => it.milliseconds);
  const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;
  const simd = await rethink(page, "worker-simd");
  const scalar = times(await rethink(page, "worker", SCALAR_DECISIONS));
  report("decisions", simd.answers.length, "");
  report("master with SIMD, mean", mean(times(simd)), "ms");
  report("master with SIMD, 99th percentile", quantile(times(simd), 0.99), "ms", { atMost: 150 });
  const gain = mean(scalar) / mean(times(simd).slice(0, scalar.length));
  report("SIMD against scalar", gain, "times", { atLeast: 2 });
  report("memory of the worker", simd.megabytes, "MB", { atMost: 64 });
});

for (const mode of ["天地癞子", "二人"]) {
  test(`the master in ${mode}`, async ({ page }) => {
    await overhearGames(page, "大师", 10, mode);
    const { answers, megabytes } = await rethink(page, "worker-simd");
    const times = answers.map((it) => it.milliseconds);
    report(`decisions in ${mode}`, times.length, "");
    report("mean", times.reduce((sum, time) => sum + time) / times.length, "ms");
    report("99th percentile", quantile(times, 0.99), "ms", { atMost: 150 });
    report("memory of the worker", megabytes, "MB", { atMost: 64 });
  });
}
