//go:build !linux

package main

func reserveHugePages(int) {}

func skipToHugePages(int) {}
