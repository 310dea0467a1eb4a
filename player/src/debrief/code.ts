import { Fetched } from './Fetched';

/** The debrief's views, which the first frame does not wait for. */
export const views = new Fetched(() => import('./views'));

/** Apart, since it brings the chart library. */
export const chartView = new Fetched(() => import('./charts/Chart'));
