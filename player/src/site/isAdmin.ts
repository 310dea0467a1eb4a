import { siteUrl } from './navigation';
import { request } from './request';

export async function isAdmin(): Promise<boolean> {
  try {
    return (await (await request(siteUrl('api/me'))).json()).role === 'admin';
  } catch {
    return false;
  }
}
