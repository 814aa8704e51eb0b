#!/usr/bin/env bash
# broker.sh ADDRESS PORT: runs Mosquitto over WebSocket, for the rooms' topics and sizes only, until its caller ends.
set -euo pipefail
folder=$(mktemp -d)
trap 'kill "${broker:-}" 2>/dev/null || true; rm -r "$folder"' EXIT

(umask 077 && echo 'topic readwrite paizhuo/+' >"$folder/topics")
cat >"$folder/mosquitto.conf" <<CONF
user $(id -un)
# Mosquitto 2.0.11 will not start on WebSocket alone.
listener 0 $folder/socket
listener $2 $1
socket_domain ipv4
protocol websockets
max_connections 256
allow_anonymous true
acl_file $folder/topics
message_size_limit 4096
max_packet_size 4200
memory_limit 67108864
set_tcp_nodelay true
log_type error
log_type information
connection_messages false
CONF

# Debian puts it where only root's PATH looks.
mosquitto=$(PATH=$PATH:/usr/sbin command -v mosquitto)
# Ubuntu's AppArmor profile is for the system's broker, and lets the program at that path read only /etc/mosquitto.
if compgen -G '/etc/apparmor.d/*mosquitto' >/dev/null; then
  cp "$mosquitto" "$folder/mosquitto"
  mosquitto=$folder/mosquitto
fi
"$mosquitto" -c "$folder/mosquitto.conf" &
broker=$!
while kill -0 $PPID && kill -0 $broker; do sleep 0.2; done 2>/dev/null
