/** What the launch scripts run to make later starts quicker. */
package org.hotwash.launcher;
