import { daily } from "../features/daily/index.ts";
import { dice } from "../features/dice/index.ts";
import { dominoes } from "../features/dominoes/index.ts";
import { learning } from "../features/learning/index.ts";
import { profiles } from "../features/profiles/index.ts";
import { reviews } from "../features/reviews/index.ts";
import type { ServersServices } from "../features/servers/context.ts";
import { servers } from "../features/servers/index.ts";
import { tournaments } from "../features/tournaments/index.ts";
import { welcome } from "../features/welcome/index.ts";
import type { Feature } from "../platform/feature.ts";
import { extend } from "../platform/feature.ts";
import { uptimeRecords } from "../platform/jobs/records.ts";
import type { Clock } from "../platform/runtime/clock.ts";
import type { AnyKind } from "../platform/store/kind.ts";
import type { Formats } from "../platform/store/migration.ts";
import type { Store } from "../platform/store/store.ts";
import { MIGRATIONS } from "./migrations/index.ts";

/** All that Pips does. A feature may use only those before it. */
export const FEATURES: Feature[] = [servers, dice, dominoes, reviews, daily, tournaments, learning, profiles, welcome];

export function kindsOf(features: Feature[]): AnyKind[] {
  return [uptimeRecords, ...features.flatMap(({ records = [] }) => records)];
}

export const FORMATS: Formats = { kinds: kindsOf(FEATURES), migrations: MIGRATIONS };

/** Every feature's services, with no Discord: for the command line and for tests. */
export function createServices(store: Store, clock: Clock, features = FEATURES): ServersServices {
  return extend({ store, clock, kinds: kindsOf(features) }, features, "services") as ServersServices;
}
