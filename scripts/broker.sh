#!/usr/bin/env bash
# broker.sh ADDRESS PORT [PASSWORDS]: runs Mosquitto over WebSocket, for the rooms' topics and sizes only, until its
# caller ends. With a file made by mosquitto_passwd, it admits only the logins in that.
set -euo pipefail
folder=$(mktemp -d)
trap 'kill "${broker:-}" 2>/dev/null || true; rm -r "$folder"' EXIT

(umask 077 && printf '%s readwrite paizhuo/+\n' topic pattern >"$folder/topics")
admits='allow_anonymous true'
[[ -z ${3:-} ]] || admits="password_file $3"$'\n''allow_anonymous false'
cat >"$folder/mosquitto.conf" <<CONF
user $(id -un)
# Mosquitto 2.0.11 will not start on WebSocket alone.
listener 0 $folder/socket
listener $2 $1
socket_domain ipv4
protocol websockets
max_connections 256
$admits
acl_file $folder/topics
message_size_limit 20480
max_packet_size 20600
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
