#!/bin/bash
# Runs part of the sample through profiles/slurm on a private one-node Slurm, and compares it with a local run.
# Needs root, Debian's slurmctld, slurmd, slurm-client, munge and iproute2, and snakemake on the PATH:
#     sudo ./run tests/deployment/slurm.sh
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
[ "${1:-}" = inside ] || exec unshare --net --mount "$0" inside

scratch=$(mktemp -d)
daemons=()
trap 'kill "${daemons[@]}"; wait; cd /; rm -r "$scratch"' EXIT
mkdir -p "$scratch"/{etc,state,spool,slurm,local}
ip link set lo up
ip address add 127.0.0.2/8 dev lo # Slurm's address look-up needs one besides 127.0.0.1
mount --bind "$scratch/etc" /etc/slurm # SLURM_CONF does not reach the plugin's inner srun

cat > /etc/slurm/slurm.conf <<CONF
ClusterName=nouncoref
SlurmctldHost=$(hostname -s)(127.0.0.1)
AuthInfo=socket=$scratch/munge.socket
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=4 RealMemory=12000
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
(umask 077 && head -c 128 /dev/urandom > "$scratch/munge.key")
munged --foreground --force --key-file "$scratch/munge.key" --socket "$scratch/munge.socket" \
    --pid-file "$scratch/munge.pid" --seed-file "$scratch/munge.seed" 2> "$scratch/munge.log" &
daemons+=($!)
sleep 1
for daemon in slurmctld slurmd; do
    $daemon -D > "$scratch/$daemon.log" 2>&1 &
    daemons+=($!)
done
timeout 60 sh -c 'until sinfo --noheader | grep -q idle; do sleep 1; done'

# A short chain, since each step waits for the plugin's next poll.
target=results/sample/work/sample/outcomes/document/baseline/fold-0.npz
snakemake $target -s "$root/Snakefile" -d "$scratch/slurm" --workflow-profile "$root/profiles/slurm" \
    --slurm-status-command squeue --slurm-no-account --slurm-init-seconds-before-status-checks 5
snakemake $target -s "$root/Snakefile" -d "$scratch/local" --cores 1 --quiet all
cmp "$scratch"/{slurm,local}/$target
echo "Slurm completed $(scontrol show job | grep -c JobState=COMPLETED) jobs, with the result of a local run."
