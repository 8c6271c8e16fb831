"""A node that gives up on nothing, for tests in which a busy machine must not pass for a death."""

from lookalive.room.race import witness
from lookalive.server import cluster
from lookalive.server.cluster import peer, trunk
from lookalive.server.sockets import pings
from lookalive.store.postgres import heartbeat
from tests.support.server import main

heartbeat.LEASE_S = cluster.HOLD_S = peer.DIAL_WITHIN_S = trunk.DEAD_AFTER_ROUNDS = 300
witness.PATIENCE_MS = pings.ROUND_MS = 300_000
main()
