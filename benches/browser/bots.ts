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
