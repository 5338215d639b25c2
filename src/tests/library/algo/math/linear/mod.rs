mod matrices;
