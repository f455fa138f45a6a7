from bots.railway.balance.cli import main

if __name__ == "__main__":
    main()
