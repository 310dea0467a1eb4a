// First, since other modules ask as they load whether they are offline.
import './embedded';
import '../theme.css';
import './offline.css';
import '../ui/doubleClick';
import '../ui/theme';
import { render } from 'preact';
import ReplayPage from '../pages/ReplayPage';

const root = document.getElementById('app') as HTMLElement;
root.replaceChildren();
render(<ReplayPage id={root.dataset.recording ?? ''} />, root);
