import './views.css';

export { Agenda } from './agenda/Agenda';
export { Caption } from './agenda/Caption';
export { ChartDrawer } from './charts/ChartDrawer';
export { HeatMap } from './heat/HeatMap';
export { IncidentPanel } from './incident/IncidentPanel';
export { MomentsPanel } from './statistics/MomentsPanel';
export { Statistics } from './statistics/Statistics';
