/** What keeps a Hotwash running for years: its health, its metrics, its diagnosis and its backups. */
package org.hotwash.app.operation;
