import './views.css';

export { Agenda } from './agenda/Agenda';
export { Caption } from './agenda/Caption';
export { PhaseBands } from './agenda/PhaseBands';
export { Story } from './agenda/Story';
export { ChartDrawer } from './charts/ChartDrawer';
export { HeatMap } from './heat/HeatMap';
export { IncidentPanel } from './incident/IncidentPanel';
export { SquadPanel } from './squad/SquadPanel';
export { MomentsPanel } from './statistics/MomentsPanel';
export { Statistics } from './statistics/Statistics';
