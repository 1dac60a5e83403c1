/** The name of each leaf of the vault's door. A leaf opens along its own X axis. */
export const VAULT_DOOR = 'VaultDoor';
