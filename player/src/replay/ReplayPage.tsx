import { Notice } from '../ui/Notice';

export default function ReplayPage({ id }: { id: string }) {
  return <Notice title={`Recording ${id}`} />;
}
